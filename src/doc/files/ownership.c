#include "doc/files/ownership.h"

static gboolean
is_in (gpointer image, gpointer value, gpointer images)
{
  return g_hash_table_contains (images, image);
}

gboolean
nf_export_record_passes_to (const NfExportRecord *record, const NfExportRecord *asker)
{
  return record->document == NULL && g_strcmp0 (record->target, asker->target) == 0 &&
         g_hash_table_find (record->images, is_in, asker->images) != NULL;
}

NfExportRecord *
nf_export_records_find_previous (const GPtrArray *records, const NfExportRecord *fresh)
{
  for (guint i = 0; i < records->len; i++)
    if (g_str_equal (((const NfExportRecord *) records->pdata[i])->path, fresh->path))
      return records->pdata[i];
  return NULL;
}

static NfOwnership
weigh (const NfExportRecord *record,
       const NfClaim *claim,
       const NfExportRecord *asker,
       const NfClaim *present)
{
  const gboolean is_previous = g_str_equal (record->path, asker->path);
  const gboolean is_ours =
    is_previous || nf_export_record_passes_to (record, asker) ||
    (record->document != NULL && g_strcmp0 (record->document, asker->document) == 0 &&
     g_strcmp0 (record->target, asker->target) == 0);
  const gboolean holds = g_strcmp0 (claim->digest, present->digest) == 0;
  const gboolean is_same_source = g_strcmp0 (claim->source, present->source) == 0;
  NfOwnership found = holds && claim->is_created ? NF_OWNED_PRISTINE : 0;

  /* A name in other letter case is the same file on some systems, and then it holds the same. */
  if (!holds && !g_str_equal (claim->name, present->name))
    return 0;
  if (!is_previous && record->has_lapsed)
    return found | (holds ? NF_OWNED_UNCHANGED : 0);
  /* One of ours at another scale has no more use for a file that we have written over. */
  if (!is_previous && (holds || !is_ours))
    found |= NF_OWNED_NEEDED;
  if (!is_ours && !is_same_source)
    return found | NF_OWNED_RIVAL | (holds ? NF_OWNED_RIVAL_HOLDS : 0);
  return found | (is_ours ? NF_OWNED_KNOWN : 0) | (claim->is_created ? NF_OWNED_CLAIMED : 0) |
         (holds ? NF_OWNED_UNCHANGED : 0);
}

NfOwnership
nf_ownership_find (const GPtrArray *records, const NfExportRecord *asker, const NfClaim *present)
{
  NfOwnership found = 0;

  for (guint i = 0; i < records->len; i++)
    for (const GSList *link =
           nf_export_record_find (records->pdata[i], present->name, present->part);
         link != NULL; link = link->next)
      found |= weigh (records->pdata[i], link->data, asker, present);
  return found;
}

gboolean
nf_export_records_created (const GPtrArray *records, const char *name)
{
  for (guint i = 0; i < records->len; i++)
    for (const GSList *link = nf_export_record_find (records->pdata[i], name, NULL); link != NULL;
         link = link->next)
      if (((const NfClaim *) link->data)->is_created)
        return TRUE;
  return FALSE;
}
