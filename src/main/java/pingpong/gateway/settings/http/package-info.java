/** The gateway's own HTTP calls. They use Apache HttpClient, as Camel's http endpoints do. */
@NullMarked
package pingpong.gateway.settings.http;

import org.jspecify.annotations.NullMarked;
