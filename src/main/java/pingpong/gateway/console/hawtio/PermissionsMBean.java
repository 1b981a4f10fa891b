package pingpong.gateway.console.hawtio;

import java.util.List;
import java.util.Map;
import javax.management.MalformedObjectNameException;

/** What Hawtio asks of any MBean named {@code *:type=security,area=jmx}. */
public interface PermissionsMBean {
    boolean canInvoke(String mbean) throws MalformedObjectNameException;

    Map<String, Map<String, Map<String, Boolean>>> canInvoke(Map<String, List<String>> operationsByMBean)
            throws MalformedObjectNameException;
}
