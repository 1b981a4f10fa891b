# Why an attempt failed although its destination answered with success, or would have.
sources:
  - handler/Failure
phrases:
  "{*cause}, but its body reports a failure. If it means success, set acceptIf": "{*cause}，但回复的正文表示失败。如果它其实表示成功，请设置 acceptIf"
