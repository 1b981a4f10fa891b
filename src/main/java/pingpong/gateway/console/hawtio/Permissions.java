package pingpong.gateway.console.hawtio;

import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.management.JMException;
import javax.management.MalformedObjectNameException;
import javax.management.ObjectName;

/** Tells Hawtio what {@link JolokiaPolicy} allows the caller, so that it offers no button that would be refused. */
final class Permissions implements PermissionsMBean, AutoCloseable {
    private static final String DOMAIN = "pingpong.gateway";

    private final JolokiaPolicy policy;
    private final ObjectName name;

    private Permissions(JolokiaPolicy policy, ObjectName name) {
        this.policy = policy;
        this.name = name;
    }

    static Permissions register(JolokiaPolicy policy) throws JMException {
        // One JVM may hold several gateways.
        ObjectName name = new ObjectName(DOMAIN + ":type=security,area=jmx,name=" + UUID.randomUUID());
        Permissions permissions = new Permissions(policy, name);
        ManagementFactory.getPlatformMBeanServer().registerMBean(permissions, name);
        return permissions;
    }

    static boolean isNamed(ObjectName name) {
        return name.getDomain().equals(DOMAIN) && "security".equals(name.getKeyProperty("type"));
    }

    @Override
    public boolean canInvoke(String mbean) throws MalformedObjectNameException {
        return !policy.isObjectNameHidden(new ObjectName(mbean));
    }

    @Override
    public Map<String, Map<String, Map<String, Boolean>>> canInvoke(Map<String, List<String>> operationsByMBean)
            throws MalformedObjectNameException {
        Map<String, Map<String, Map<String, Boolean>>> answers = new HashMap<>();
        for (Map.Entry<String, List<String>> asked : operationsByMBean.entrySet()) {
            ObjectName mbean = new ObjectName(asked.getKey());
            Map<String, Map<String, Boolean>> operations = new HashMap<>();
            for (String operation : asked.getValue()) {
                operations.put(operation, Map.of("CanInvoke", policy.isOperationAllowed(mbean, operation)));
            }
            answers.put(asked.getKey(), operations);
        }
        return answers;
    }

    @Override
    public void close() throws JMException {
        ManagementFactory.getPlatformMBeanServer().unregisterMBean(name);
    }
}
