package pingpong.gateway.dispatch.rules;

import java.util.List;

/**
 * An operator's decision to waive one hold, as it was shown, for one version of the order. */
public record Release(HoldReason reason, String holdKey, String version) {
    public static Release of(Hold shown, String version) {
        return new Release(shown.reason(), shown.key(), version);
    }

    public static Release parse(String stored) {
        String[] parts = stored.split(" ", -1);
        return new Release(HoldReason.valueOf(parts[0]), parts[1], parts[2]);
    }

    /** Those that still stand at this version of the order. */
    static List<Release> valid(List<Release> releases, String version) {
        return releases.stream()
                .filter(release -> release.version.equals(version))
                .toList();
    }

    boolean waives(Hold hold) {
        return holdKey.equals(hold.key());
    }

    @Override
    public String toString() {
        return reason + " " + holdKey + " " + version;
    }
}
