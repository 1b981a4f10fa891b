package pingpong.gateway.cli;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Runs inside the packaged jar for {@link ClassLoaderIT}, and prints where the two loaders differ. */
final class CompareClassLoaders {
    private CompareClassLoaders() {}

    public static void main(String[] args) throws IOException {
        URLClassLoader boots = (URLClassLoader) CompareClassLoaders.class.getClassLoader();
        ClassLoader ours = new IndexedClassLoader(boots.getURLs(), boots.getParent());
        Set<String> names = new TreeSet<>(List.of(
                "",
                "META-INF",
                "META-INF/",
                "/META-INF/MANIFEST.MF",
                "META-INF/./MANIFEST.MF",
                "no/such.class",
                "a b"));
        names.addAll(oneOfEachFolder(boots.getURLs()));
        for (String name : names) {
            if (!found(boots, name).equals(found(ours, name))) {
                System.out.println("Differs: " + name + " " + found(boots, name) + " " + found(ours, name));
            }
        }
        for (URL place : boots.getURLs()) {
            if (place.openConnection() instanceof JarURLConnection shared) {
                // As a library may do when it has searched a jar.
                shared.getJarFile().close();
            }
        }
        for (String name : args) {
            System.out.println(origin(ours, name));
        }
        System.out.println("Compared " + names.size() / 1000 + " thousand names");
    }

    /** Those for a later version of Java are asked for by their usual names. */
    private static Set<String> oneOfEachFolder(URL[] places) throws IOException {
        Set<String> names = new HashSet<>();
        for (URL place : places) {
            if (place.openConnection() instanceof JarURLConnection jar) {
                Set<String> folders = new HashSet<>();
                jar.getJarFile().stream()
                        .map(entry -> entry.getName())
                        .filter(name ->
                                !name.endsWith("/") && folders.add(name.substring(0, name.lastIndexOf('/') + 1)))
                        .forEach(name -> names.add(name.replaceFirst("^META-INF/versions/\\d+/", "")));
            }
        }
        return names;
    }

    private static String found(ClassLoader loader, String name) throws IOException {
        return loader.getResource(name) + " of " + Collections.list(loader.getResources(name));
    }

    private static String origin(ClassLoader loader, String name) {
        try {
            Class<?> type = loader.loadClass(name);
            return name + " " + type.getPackage().getImplementationVersion() + " from "
                    + type.getProtectionDomain().getCodeSource().getLocation();
        } catch (ClassNotFoundException e) {
            return name + " is missing";
        }
    }
}
