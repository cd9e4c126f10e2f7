#include "doc/model/drift.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/model/values.h"

/* Worked out afresh, since an edit may have brought the two sides together. */
static NfValueSet
find_conflicts (const NfSliceEntry *slice)
{
  const NfTie *tie = slice->tie;
  g_autofree char *ours = nf_values_describe (slice, tie->origin->path, NULL);

  return nf_values_compare (tie->was, tie->now) & nf_values_compare (ours, tie->now);
}

NfDrift
nf_drift_find (const NfSliceEntry *slice)
{
  const NfTie *tie = slice->tie;

  if (tie != NULL && tie->failure != NULL)
    return NF_DRIFT_UNREADABLE;
  if (tie != NULL && tie->is_gone)
    return NF_DRIFT_GONE;
  if (tie != NULL && tie->theirs != NULL && find_conflicts (slice) != 0)
    return NF_DRIFT_CONFLICT;
  if (slice->fingerprint.whereabouts == NF_PIXELS_IN_PLACE ||
      !nf_slice_entry_has_fingerprint (slice))
    return NF_DRIFT_NONE;
  return slice->fingerprint.whereabouts == NF_PIXELS_MOVED ? NF_DRIFT_MOVED : NF_DRIFT_LOST;
}

guint
nf_drift_count (const GPtrArray *slices, NfDrift drift)
{
  guint count = 0;

  for (guint i = 0; i < slices->len; i++)
    count += nf_drift_find (slices->pdata[i]) == drift;
  return count;
}

static char *
show_values (const NfSliceEntry *slice, NfSettling side)
{
  g_autofree char *ours = nf_values_describe (slice, slice->tie->origin->path, NULL);

  return nf_values_show (side == NF_SIDE_ART ? slice->tie->now : ours, find_conflicts (slice));
}

static char *
describe_conflict (const NfSliceEntry *slice, const char *file)
{
  g_autofree char *ours = show_values (slice, NF_SIDE_DOCUMENT);
  g_autofree char *theirs = show_values (slice, NF_SIDE_ART);

  /* Translators: the first and last are settings, such as “border 4”; the second is a file. */
  return g_strdup_printf (_ ("Both sides have changed. The document has “%s”, and %s has “%s”."),
                          ours, file, theirs);
}

static char *
describe_tied (const NfSliceEntry *slice, NfDrift drift)
{
  const NfTie *tie = slice->tie;
  g_autofree char *file = g_filename_display_basename (tie->origin->path);

  if (drift == NF_DRIFT_CONFLICT)
    return describe_conflict (slice, file);
  if (drift == NF_DRIFT_GONE)
    return g_strdup_printf (_ ("%s no longer has “%s”."), file, tie->name);
  /* Translators: %s names a file, and says what is wrong with it. */
  return g_strdup_printf (_ ("Its origin cannot be read: %s."), tie->failure);
}

static char *
describe_untied (const NfSliceEntry *slice, NfDrift drift)
{
  const NfRect rect = slice->settings.rect;
  g_autofree char *file = g_filename_display_basename (slice->source->path);

  if (drift == NF_DRIFT_MOVED)
    return g_strdup_printf (_ ("Its pixels have moved in %s, from %d, %d to %d, %d."), file, rect.x,
                            rect.y, slice->fingerprint.x, slice->fingerprint.y);
  return g_strdup_printf (_ ("Its pixels are no longer at %d, %d, or anywhere else in %s."), rect.x,
                          rect.y, file);
}

char *
nf_drift_describe (const NfSliceEntry *slice)
{
  const NfDrift drift = nf_drift_find (slice);

  if (drift == NF_DRIFT_NONE)
    return NULL;
  return slice->tie != NULL ? describe_tied (slice, drift) : describe_untied (slice, drift);
}

gboolean
nf_drift_check (const NfSliceEntry *slice, GError **error)
{
  g_autofree char *cause = nf_drift_describe (slice);

  if (cause == NULL)
    return TRUE;
  nf_fail (error, nf_drift_find (slice) == NF_DRIFT_UNREADABLE ? NF_ERROR_INVALID : NF_ERROR_DRIFT,
           "%s", cause);
  return nf_fail_in_slice (error, slice->name);
}

gboolean
nf_drift_check_project (const NfProject *project, GError **error)
{
  const GPtrArray *slices = project->state->slices;
  const guint count = slices->len - nf_drift_count (slices, NF_DRIFT_NONE);
  g_autoptr (GError) first = NULL;

  if (count == 0)
    return TRUE;
  for (guint i = 0; first == NULL; i++)
    nf_drift_check (slices->pdata[i], &first);
  if (count == 1)
    g_propagate_error (error, g_steal_pointer (&first));
  else
    /* Translators: %s is a sentence on how one slice is out of step with its art. */
    nf_fail (error, first->code,
             ngettext ("%s %u other slice is out of step too.",
                       "%s %u other slices are out of step too.", count - 1),
             first->message, count - 1);
  return nf_fail_in_project (error, project);
}

static void
settle_conflict (NfSliceEntry *slice, NfSettling side, NfImageCache *cache)
{
  g_autoptr (NfTie) old = nf_tie_ref (slice->tie);

  if (side == NF_SIDE_ART)
    nf_values_copy (slice, old->theirs, find_conflicts (slice), cache);
  nf_slice_entry_set_tie (slice, &(NfTie){ old->origin, old->name, old->now, old->exports });
}

static void
follow_pixels (NfSliceEntry *slice)
{
  NfFingerprint *print = &slice->fingerprint;

  slice->settings.rect.x = print->x;
  slice->settings.rect.y = print->y;
  print->place = nf_fingerprint_place (slice->source, slice->settings.rect);
  print->whereabouts = NF_PIXELS_IN_PLACE;
}

NfSliceEntry *
nf_drift_settle (const NfSliceEntry *slice, NfSettling side, NfImageCache *cache)
{
  const NfDrift drift = nf_drift_find (slice);
  NfSliceEntry *copy;

  if (drift == NF_DRIFT_GONE && side == NF_SIDE_ART)
    return NULL;
  if (drift == NF_DRIFT_NONE ||
      (side == NF_SIDE_ART && drift != NF_DRIFT_CONFLICT && drift != NF_DRIFT_MOVED))
    return nf_slice_entry_ref (slice);

  copy = nf_slice_entry_copy (slice);
  if (drift == NF_DRIFT_CONFLICT)
    settle_conflict (copy, side, cache);
  else if (side == NF_SIDE_ART)
    follow_pixels (copy);
  else if (copy->tie != NULL)
    nf_slice_entry_detach (copy);
  else
    {
      /* No pixels have this hash, so the next scan sees a sprite that was repainted. */
      copy->fingerprint =
        (NfFingerprint){ .hash = NF_UNKNOWN_PIXELS, .place = slice->fingerprint.place };
      copy->n_stays++;
    }
  return copy;
}
