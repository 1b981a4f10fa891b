package pingpong.gateway.server.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A step that a handler's result can reach. A step with several targets is listed once for each.
 *
 * @param target null if it sends nothing
 * @param branches the {@code when} or {@code otherwise} of each choice that it is in
 */
record HandlerStep(YamlEntry entry, @Nullable EndpointUri target, Role role, List<YamlEntry> branches) {
    enum Role {
        /** The attempt waits for it, and it may be the destination. */
        SENDS,
        /** It leaves the result in memory, and the attempt goes on. */
        HANDS_OFF,
        OTHER
    }

    /** Whether one result can take both steps. */
    boolean canRunWith(HandlerStep other) {
        return branches.stream()
                .noneMatch(mine -> other.branches.stream()
                        .anyMatch(its -> choiceOf(mine).equals(choiceOf(its)) && !mine.equals(its)));
    }

    private static YamlEntry choiceOf(YamlEntry branch) {
        YamlEntry choice = branch.parent();
        return choice == null ? branch : choice;
    }
}
