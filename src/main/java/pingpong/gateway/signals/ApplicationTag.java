package pingpong.gateway.signals;

import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.config.MeterFilter;

/**
 * Puts the application's id on metrics.
 *
 * @param onAll false inside another application, whose own metrics stay as they are
 */
record ApplicationTag(String appId, boolean onAll) implements MeterFilter {
    @Override
    public Meter.Id map(Meter.Id id) {
        return onAll || id.getName().startsWith("gateway.") ? id.withTag(Tag.of("app_id", appId)) : id;
    }
}
