# Writes each result to its own file. A repeated delivery writes the same file again. The file is on disk before its
# delivery is DELIVERED.
#   Router:     - to: handler:files
#   RESULTS_DIR the folder
- route:
    id: files
    description: Write results to files
    from:
      uri: handler:files
      steps:
        - to:
            id: files-write
            description: Write it under a hidden name, then rename it, so that no reader sees half a file
            uri: "file:{{results.dir}}"
            parameters:
              fileName: "${header.eventId}.json"
              tempPrefix: .
              charset: UTF-8
