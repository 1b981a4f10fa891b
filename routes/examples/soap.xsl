<?xml version="1.0" encoding="UTF-8"?>
<!-- The request that soap.yaml sends. The names in urn:example:results are made up: take yours from the service's WSDL. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="xml" encoding="UTF-8"/>

  <xsl:param name="eventId"/>
  <xsl:param name="orderNo"/>
  <xsl:param name="orderStatus"/>
  <xsl:param name="customer"/>

  <xsl:template match="/">
    <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
      <soap:Body>
        <Record xmlns="urn:example:results">
          <id><xsl:value-of select="$eventId"/></id>
          <order><xsl:value-of select="$orderNo"/></order>
          <status><xsl:value-of select="$orderStatus"/></status>
          <customer><xsl:value-of select="$customer"/></customer>
        </Record>
      </soap:Body>
    </soap:Envelope>
  </xsl:template>
</xsl:stylesheet>
