/* Writes any number of exports as a whole, under one policy for the editor and the command line. */

#pragma once

#include <gio/gio.h>

#include "doc/export/export.h"

typedef struct
{
  gboolean force;          /* other people's files may be replaced */
  gboolean asks_to_update; /* an engine's file needs consent the first time that it is updated */

  /* What the last review or commit found. */
  GPtrArray *exports;
  GPtrArray *written;                /* paths */
  GPtrArray *removed;                /* files and sprites, for a message */
  GPtrArray *updates, *replacements; /* of NfOutputFile: those that lack consent */

  GPtrArray *projects, *presets;
  GHashTable *approved; /* paths */
} NfExportRun;

NfExportRun *nf_export_run_new (void);
void nf_export_run_unref (NfExportRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfExportRun, nf_export_run_unref)

/* Adds an export of `project` for each of an array of presets. */
void nf_export_run_add (NfExportRun *self, const NfProject *project, const GPtrArray *presets);

/* Finds out what a commit would do, and writes nothing. */
gboolean nf_export_run_review (NfExportRun *self, GError **error);

/* Whether files lack consent. Approving gives it for just those. */
gboolean nf_export_run_needs_consent (const NfExportRun *self);
void nf_export_run_approve (NfExportRun *self);

/* Waits for other exports to the same folders, reviews afresh, and writes all or nothing. It fails
 * where consent is lacking. */
gboolean nf_export_run_commit (NfExportRun *self, GCancellable *cancellable, GError **error);
