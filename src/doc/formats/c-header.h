/* What the two files that write a C header share. */

#pragma once

#include "doc/formats/interface/writer.h"

/* A header that is being written. */
typedef struct
{
  const NfExport *export;
  GString *out;
  char *lower, *upper, *camel; /* the prefix of every name, in C's three styles */
  GPtrArray *constants;        /* one for each slice */
  GPtrArray *widget_constants;
} NfCHeader;

/* Appends `code`, with the prefix in place of ${p}, ${P} and ${T}. */
void nf_c_header_put (const NfCHeader *self, const char *code);
void nf_c_header_put_string (const NfCHeader *self, const char *text);

/* Appends nothing for an export with no widgets. */
void nf_c_header_put_widgets (const NfCHeader *self);
