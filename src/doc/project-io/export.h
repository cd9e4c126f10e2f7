/* Works out the files of an export, and writes them. */

#pragma once

#include "doc/formats/interface/writer.h"

/* Touches no file but to read it. Commit `output` to finish the job. */
NfExport *nf_export_new (const NfProject *project, const NfExportPreset *preset, GError **error);
void nf_export_free (NfExport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfExport, nf_export_free)

/* An array with one NfExport for each preset. */
GPtrArray *
nf_export_prepare_all (const NfProject *project, const GPtrArray *presets, GError **error);

/* Writes an array of exports as a whole. */
gboolean nf_export_commit_all (const GPtrArray *exports, GError **error);
