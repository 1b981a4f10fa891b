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
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pingpong.gateway.cli.Main;

/** What a program can link against: one line for each public type, supertype and member, outside "internal". */
final class PublicClasses {
    private static final String OURS = "pingpong.gateway.";

    static final List<Class<?>> ALL = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation()).stream()
                    .<Class<?>>map(JavaClass::reflect)
                    .toList();

    private PublicClasses() {}

    static Stream<String> lines() {
        return ALL.stream()
                .filter(type -> isVisible(type) && !(type.getPackageName() + ".").contains(".internal."))
                .flatMap(type -> facts(type).map(fact -> name(type) + " " + fact));
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }

    /** An inherited member counts, so that a type may become a thin subclass of its successor. */
    private static Stream<String> facts(Class<?> type) {
        List<String> facts = new ArrayList<>(List.of(type.isInterface() ? "is an interface" : "is a class"));
        if (!type.isInterface() && !type.isEnum() && !Modifier.isFinal(type.getModifiers())) {
            facts.add("can be extended");
        }
        List<Member> members = new ArrayList<>(List.of(type.getConstructors()));
        for (Class<?> level : withSupertypes(type).toList()) {
            if (level != type && level != Object.class && isVisible(level)) {
                facts.add("is a " + name(level));
            }
            if (level.getName().startsWith(OURS)) {
                members.addAll(List.of(level.getDeclaredFields()));
                members.addAll(List.of(level.getDeclaredMethods()));
            }
        }
        members.stream()
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .map(PublicClasses::signature)
                .filter(signature -> !signature.matches(".* (toString\\(\\)|hashCode\\(\\)|equals\\(Object\\))"))
                .forEach(signature -> facts.add("has " + signature));
        return facts.stream();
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
