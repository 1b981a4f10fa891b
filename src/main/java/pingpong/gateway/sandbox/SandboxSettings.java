package pingpong.gateway.sandbox;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import pingpong.gateway.PublicApi;

/**
 * How a sandbox starts.
 *
 * @param address where it listens; port 0 takes a free one
 * @param speed how many times faster than PingPong it resends
 * @param connections how many pushes may be on their way at once
 * @param seed with an order's kind and number, decides which fault the order draws
 */
@PublicApi
public record SandboxSettings(
        String appId, String appSecret, InetSocketAddress address, int speed, int connections, long seed) {

    public SandboxSettings {
        if (appId.isBlank() || appSecret.isBlank()) {
            throw new IllegalArgumentException("The app id and secret must not be blank");
        }
        if (speed < 1 || connections < 1 || connections > 1000) {
            throw new IllegalArgumentException("The speed is at least 1, and the connections are from 1 to 1000");
        }
    }

    /** On a free loopback port, with a minute of PingPong's schedule in a second. */
    public static SandboxSettings of(String appId, String appSecret) {
        return new SandboxSettings(
                appId, appSecret, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 60, 8, 1);
    }

    public SandboxSettings withPushes(int speed, int connections) {
        return new SandboxSettings(appId, appSecret, address, speed, connections, seed);
    }

    public SandboxSettings withSeed(long seed) {
        return new SandboxSettings(appId, appSecret, address, speed, connections, seed);
    }

    @Override
    public String toString() {
        return "SandboxSettings[appId=" + appId + ", address=" + address + "]";
    }
}
