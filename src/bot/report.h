/* Many runs, added up and set out as tables. */
#ifndef SG_BOT_REPORT_H
#define SG_BOT_REPORT_H

#include "bot/run.h"

struct report;

struct report *bot_report_new(void);
void bot_report_free(struct report *report);
void bot_report_add(struct report *report, const struct bot_run *run);
void bot_report_print(struct report *report, FILE *out);

#endif
