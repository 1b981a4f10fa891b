package pingpong.gateway.released;

import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pingpong.gateway.PublicApi;
import pingpong.gateway.cli.Main;

/** What a program can link against: one line for each type that is marked as public, its supertypes and its members. */
final class PublicClasses {
    private static final String OURS = "pingpong.gateway.";

    static final List<Class<?>> ALL = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation()).stream()
                    .<Class<?>>map(JavaClass::reflect)
                    .toList();

    private PublicClasses() {}

    static Stream<Class<?>> marked() {
        return ALL.stream().filter(type -> type.isAnnotationPresent(PublicApi.class));
    }

    /** @param members which to describe */
    static Stream<String> lines(Predicate<Member> members) {
        return marked().flatMap(type -> facts(type, members).map(fact -> name(type) + " " + fact));
    }

    /** A route makes a bean or an exception from the name of its type alone. */
    static boolean isShown(Member member) {
        Class<?> type = member.getDeclaringClass();
        if (member instanceof Constructor) {
            return Shown.has("new " + type.getSimpleName())
                    || Shown.matches("([tT]ype: |#class:)" + type.getName())
                            .findAny()
                            .isPresent();
        }
        return member instanceof Method
                ? Shown.hasCall(member.getName())
                : Shown.has(type.getSimpleName() + "." + member.getName());
    }

    private static Stream<String> facts(Class<?> type, Predicate<Member> wanted) {
        Stream<String> supertypes = withSupertypes(type)
                .filter(level -> level != type && Modifier.isPublic(level.getModifiers()))
                .filter(level -> !List.of(Object.class, Record.class).contains(level))
                .map(level -> "is a " + name(level));
        Stream<String> members = Stream.<Member[]>of(
                        type.getConstructors(), type.getDeclaredFields(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(wanted)
                .map(member -> "has " + signature(member))
                .filter(fact -> !fact.matches(".* (toString\\(\\)|hashCode\\(\\)|equals\\(Object\\))"));
        return Stream.of(Stream.of("is a class"), supertypes, members).flatMap(facts -> facts);
    }

    private static Stream<Class<?>> withSupertypes(Class<?> type) {
        return Stream.concat(
                Stream.of(type),
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                        .flatMap(PublicClasses::withSupertypes));
    }

    private static String signature(Member member) {
        String modifier = Modifier.isStatic(member.getModifiers()) ? "static " : "";
        if (member instanceof Method method) {
            return modifier + name(method.getGenericReturnType()) + " " + method.getName() + parameters(method);
        }
        if (member instanceof Field field) {
            return modifier + name(field.getGenericType()) + " " + field.getName();
        }
        return "new" + parameters((Constructor<?>) member);
    }

    private static String parameters(Executable executable) {
        return Stream.of(executable.getGenericParameterTypes())
                .map(PublicClasses::name)
                .collect(joining(", ", "(", ")"));
    }

    private static String name(Type type) {
        return type.getTypeName().replace(OURS, "").replaceAll("java\\.(lang|util)\\.(?=[A-Z])", "");
    }
}
