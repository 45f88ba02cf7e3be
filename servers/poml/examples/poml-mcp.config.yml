# Defaults for enhance_prompt. Copy this file to your project's root.
# A later layer wins: built-in, the default profile, matching triggers in order, the call.
version: 1

profiles:
  default:
    enhance:
      audience: The engineers who maintain this project

  error:
    enhance:
      style: Terse and factual
      output_format: |
        The root cause, with the evidence for it
        The fix, file by file
        The regression test, and the result of running it
      include:
        - The first error, apart from those that it caused
        - A way to reproduce it

  gemini:
    enhance:
      style: Direct, with the context first and the question last
      constraints:
        - Answer only from the files and context that you were given
        - Name the file behind each claim

triggers:
  - match:
      includesAny: [traceback, stack trace, exception, crash]
    profile: error

  - match:
      regex: '\b(gemini|adk)\b'
    profile: gemini
    enhance:
      domain: Agents built on Gemini
