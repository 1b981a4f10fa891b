package pingpong.gateway.server.check;

import java.util.Set;
import java.util.function.Predicate;
import org.springframework.util.ClassUtils;

/** The beans and classes that routes name. */
record BeanReferences(Set<String> declaredInRoutes, Predicate<String> isSpringBean, Findings findings) {
    boolean isBean(String name) {
        return declaredInRoutes.contains(name) || isSpringBean.test(name);
    }

    void check(YamlEntry entry) {
        String name = entry.text().strip();
        if (entry.is("ref") && entry.parentIs("process", "bean", "method", "policy")) {
            checkBean(entry.place(), name);
        } else if (entry.is("exception", "exceptionType", "beanType")
                || (entry.is("type") && entry.parentIs("beans"))) {
            checkBean(entry.place(), name.startsWith("#") ? name : "#class:" + name);
        }
    }

    void checkBean(Place place, String reference) {
        String name = reference.replaceFirst("^#(bean:|class:|type:)?", "").replaceFirst("(?s)[#(?].*", "");
        if (!EndpointUri.isKnown(reference) || name.matches("|autowired|.*:.*")) {
            return;
        }
        boolean isClass = reference.matches("(?s)#(class|type):.*");
        if (isClass && !ClassUtils.isPresent(name, null)) {
            findings.fault(place, "There is no class " + name + ". Give its full name, and put its jar in lib/.");
        } else if (!isClass && !isBean(name)) {
            // Code may register a bean while the gateway starts, so only the start can be sure.
            findings.failCheck(place, "There is no bean '" + name + "'." + Spelling.didYouMean(name, declaredInRoutes));
        }
    }
}
