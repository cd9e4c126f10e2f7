/* Names that must stay text in every target. */

#pragma once

#include <glib.h>

static const char *const test_odd_names[] = {
  "say \"hi\"", "it's",    "two\nlines", "cr\rtab\t", "back\\slash\\",
  "a */ b",     "]] --",   "../../up",   "/root",     "end",
  "class",      "self",    "gui",        "COUNT",     "con",
  "панель",     "按钮",    "🙂",       "é",         "Button",
  "button",     "button!", "button?",    "button 1",  "button-1",
  "button_1",   "9lives",  "-",          "a: b",      "# 50% {x}",
  "${left}",    "?\?/",    "x.9",        "x@2x",      " edge ",
  "null",       "007",     "__proto__",  "__BASE",    "hasOwnProperty",
  NULL,
};
