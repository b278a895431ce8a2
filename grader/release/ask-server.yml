# Sends the work to the class's server. Keep this repository private, since it holds the class's link.
name: Self-check

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

env:
  LINK: "{{ link }}"

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check the homework
        run: |
          failed=0
          ask() { # the assignment, then a folder, a notebook or a script
            at="$RUNNER_TEMP/asking"
            rm -rf "$at" && mkdir "$at"
            tar -czhf "$at/work.tgz" --exclude=.git -- "$2" || return
            # A busy server says when to try again, and curl does so.
            curl -sS --retry 20 --retry-max-time 900 -H "Accept: text/plain" -c "$at/cookies" -D "$at/headers" \
              --form-string "assignment=$1" -F "work=@$at/work.tgz" -o "$at/answer" "$LINK" || return
            sed 's/^/    /' "$at/answer" | tee -a "$GITHUB_STEP_SUMMARY"
            report=$(tr -d '\r' <"$at/headers" | sed -n 's/^self-check-report: //Ip')
            test -z "$report" || curl -fsS -b "$at/cookies" -o "$RUNNER_TEMP/report-$1.html" "${LINK%/}/$report"
            grep -qi '^self-check: passed' "$at/headers"
          }
{% for assignment, work in asked %}
          ask {{ assignment }} {{ work }} || failed=1
{% endfor %}
          exit "$failed"
{% raw %}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: ${{ runner.temp }}/report*.html
{% endraw %}
