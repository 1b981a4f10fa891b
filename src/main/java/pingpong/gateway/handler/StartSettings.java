package pingpong.gateway.handler;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * How a node starts.
 *
 * @param paused Whether it pauses every handler, on all nodes, before it makes any attempt. For the first start on a
 *     plain copy of the database's files.
 */
@ConfigurationProperties("gateway.start")
record StartSettings(@DefaultValue("false") boolean paused) {}
