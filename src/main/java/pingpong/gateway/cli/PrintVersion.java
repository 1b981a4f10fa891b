package pingpong.gateway.cli;

import picocli.CommandLine.IVersionProvider;
import pingpong.gateway.settings.GatewayVersion;

final class PrintVersion implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {"pingpong-gateway " + GatewayVersion.current()};
    }
}
