package pingpong.gateway.cli;

import picocli.CommandLine.IVersionProvider;
import pingpong.gateway.settings.internal.GatewayVersion;

final class PrintVersion implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {"pingpong-gateway " + GatewayVersion.current()};
    }
}
