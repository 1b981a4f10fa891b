package pingpong.gateway.cli;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a class or a resource only in those of the nested jars that have its folder. Spring Boot's loader tries all
 * of them in turn, each with an address of its own, and that takes a fifth of a start. The order of the jars is the
 * same, and what is in lib/ is loaded in the usual way.
 */
final class IndexedClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final List<Place> places = new ArrayList<>();
    private final Map<String, List<Place>> byFolder = new ConcurrentHashMap<>();

    /** @param jar null unless it is nested. Any other place may have any folder */
    private record Place(
            URL url, URLClassLoader finder, @Nullable JarFile jar, Set<String> folders) {
        static Place at(URL url) throws IOException {
            URLClassLoader finder = new URLClassLoader(new URL[] {url}, null);
            if (!url.toString().startsWith("jar:nested:")) {
                return new Place(url, finder, null, Set.of());
            }
            JarURLConnection connection = (JarURLConnection) url.openConnection();
            // A library may close the copy that is shared.
            connection.setUseCaches(false);
            JarFile jar = connection.getJarFile();
            Set<String> folders = new HashSet<>();
            jar.stream().forEach(entry -> folders.add(folderOf(withoutJavaVersion(entry.getName()))));
            return new Place(url, finder, jar, folders);
        }

        boolean mayHave(String folder) {
            return jar == null || folders.contains(folder);
        }
    }

    IndexedClassLoader(URL[] urls, ClassLoader parent) throws IOException {
        super(urls, parent);
        for (URL url : urls) {
            places.add(Place.at(url));
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String path = name.replace('.', '/') + ".class";
        for (Place place : placesOf(path)) {
            JarFile jar = place.jar;
            if (jar != null) {
                try (InputStream in = jar.getInputStream(jar.getJarEntry(path))) {
                    byte[] bytes = in.readAllBytes();
                    definePackageOf(name, jar.getManifest(), place.url);
                    return defineClass(name, bytes, 0, bytes.length, new CodeSource(place.url, (CodeSigner[]) null));
                } catch (IOException e) {
                    throw new ClassNotFoundException(name, e);
                }
            } else if (place.finder.findResource(path) != null) {
                return super.findClass(name);
            }
        }
        throw new ClassNotFoundException(name);
    }

    @Override
    public @Nullable URL findResource(String name) {
        for (Place place : placesOf(name)) {
            URL found = place.finder.findResource(name);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
        List<URL> found = new ArrayList<>();
        for (Place place : placesOf(name)) {
            found.addAll(Collections.list(place.finder.findResources(name)));
        }
        return Collections.enumeration(found);
    }

    /** Libraries read their own version from their package. */
    private void definePackageOf(String className, @Nullable Manifest manifest, URL jar) {
        String name = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        if (manifest != null && getDefinedPackage(name) == null) {
            try {
                definePackage(name, manifest, jar);
            } catch (IllegalArgumentException e) {
                // Another thread was first.
            }
        }
    }

    /** The nested jars that have it, and all other places. A name that is no entry's is left to each of them. */
    private List<Place> placesOf(String name) {
        if (name.isEmpty() || name.startsWith("/") || name.contains("./")) {
            return places;
        }
        List<Place> found = new ArrayList<>(byFolder.computeIfAbsent(
                folderOf(name),
                folder -> places.stream().filter(place -> place.mayHave(folder)).toList()));
        found.removeIf(place -> place.jar != null && place.jar.getJarEntry(name) == null);
        return found;
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/', path.length() - 2) + 1);
    }

    private static String withoutJavaVersion(String path) {
        return path.startsWith("META-INF/versions/") ? path.replaceFirst("META-INF/versions/\\d+/", "") : path;
    }
}
