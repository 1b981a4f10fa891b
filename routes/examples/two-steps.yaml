# Posts each result to one system and then to another. The reply to an http: step normally replaces the body, and its
# headers can replace eventId. variableReceive prevents that. If either step fails, both are repeated.
#   Router:    - to: handler:archive
#   ARCHIVE_URL, SEARCH_URL  where to post, without a query
- route:
    id: archive
    description: Post results to the archive, then to its search index
    from:
      uri: handler:archive
      steps:
        - to:
            id: archive-post
            description: Post it to the archive, and keep the result for the next step
            uri: "{{archive.url}}"
            variableReceive: reply
            parameters:
              httpMethod: POST
        - to:
            id: archive-index
            description: Post it to the search index
            uri: "{{search.url}}"
            parameters:
              httpMethod: POST
