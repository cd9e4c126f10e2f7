/* What an export may write. It replaces its own files, updates those that it shares with an engine,
 * needs consent for anyone else's, and never touches an input. */

#pragma once

#include "doc/formats/interface/writer.h"

typedef enum
{
  NF_VERDICT_CURRENT, /* it needs no writing */
  NF_VERDICT_OWN,     /* it is new, or may be replaced */
  NF_VERDICT_SHARED,  /* it will be updated in place, for the first time */
  NF_VERDICT_FOREIGN,
} NfVerdict;

/* A verdict for each of the export's files, which then join its record. It fails for an input. */
NfVerdict *nf_export_judge (NfExport *export, GError **error);

/* Once judged: adds to `removals` the files that the export created and no longer produces, and
 * notes those that it must leave. */
void nf_export_find_stale (NfExport *export, NfFileSet *removals);
