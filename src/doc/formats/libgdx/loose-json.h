/* The JSON that libGDX reads: quotes and commas at line ends are optional, and there are comments.
 */

#pragma once

#include "doc/base/json.h"

/* Every number and boolean comes as its text. Errors give the line and column. */
cJSON *nf_loose_json_parse (const char *text, GError **error);
