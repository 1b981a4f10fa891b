package pingpong.gateway.cli;

import java.io.IOException;
import java.net.URLClassLoader;

/** Where the executable jar begins. It runs {@link Main} under a class loader that finds classes more quickly. */
final class Launch {
    private Launch() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        ClassLoader classes = Launch.class.getClassLoader();
        // An extracted jar has the JVM's own loader, which is quick and can use a class archive.
        if (classes instanceof URLClassLoader ofSpringBoot) {
            classes = new IndexedClassLoader(ofSpringBoot.getURLs(), ofSpringBoot.getParent());
            Thread.currentThread().setContextClassLoader(classes);
        }
        Class.forName(Launch.class.getPackageName() + ".Main", true, classes)
                .getMethod("main", String[].class)
                .invoke(null, (Object) args);
    }
}
