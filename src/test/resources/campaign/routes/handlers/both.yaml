- route:
    id: webhook
    from:
      uri: handler:webhook
      steps:
        - to: direct:forward

# The table has no unique key, so a second effect would stay. One result in 16 then makes a call that can fail or hang.
- route:
    id: books
    from:
      uri: handler:books?transacted=true
      steps:
        - to: "sql:INSERT INTO effect (message) VALUES (:#${body})"
        - filter:
            simple: "${header.eventId} startsWith 'a'"
            steps:
              - to: "{{campaign.destination}}/books"
