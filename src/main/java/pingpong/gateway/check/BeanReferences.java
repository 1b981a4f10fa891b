package pingpong.gateway.check;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.springframework.util.ClassUtils;

/** The beans and classes that routes name. */
final class BeanReferences {
    private final Set<String> declaredInRoutes;
    private final Predicate<String> isSpringBean;
    private final Findings findings;

    BeanReferences(List<YamlEntry> entries, Predicate<String> isSpringBean, Findings findings) {
        this.declaredInRoutes = entries.stream()
                .filter(entry -> entry.is("name") && entry.parentIs("beans"))
                .flatMap(entry -> entry.text().stream())
                .collect(toSet());
        this.isSpringBean = isSpringBean;
        this.findings = findings;
    }

    boolean isBean(String name) {
        return declaredInRoutes.contains(name) || isSpringBean.test(name);
    }

    void check(YamlEntry entry) {
        for (YamlEntry item : entry.isCamels() ? entry.items() : List.<YamlEntry>of()) {
            String name = item.text().orElse("${}").strip();
            if (entry.is("ref") && entry.parentIs("process", "bean", "method", "policy")) {
                checkBean(item.place(), name);
            } else if (entry.is("exception", "exceptionType", "beanType")
                    || (entry.is("type") && entry.parentIs("beans"))) {
                checkBean(item.place(), name.startsWith("#") ? name : "#class:" + name);
            }
        }
    }

    void checkBean(Place place, String reference) {
        String name = reference.replaceFirst("^#(bean:|class:|type:)?", "").replaceFirst("(?s)[#(?].*", "");
        if (!EndpointUri.isKnown(reference) || name.equals("autowired") || name.contains(":")) {
            return;
        }
        if (reference.matches("(?s)#(class|type):.*")) {
            if (!ClassUtils.isPresent(name, null)) {
                findings.fault(place, "There is no class " + name + ". Give its full name, and put its jar in lib/.");
            }
        } else if (!isBean(name)) {
            // Code may register a bean while the gateway starts, so only the start can be sure.
            findings.add(
                    place,
                    "There is no bean '" + name + "'." + Spelling.didYouMean(name, declaredInRoutes),
                    Finding.Stops.CHECK);
        }
    }
}
