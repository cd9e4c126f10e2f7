#include "doc/project-io/follow.h"

#include <glib/gi18n.h>

#include "doc/base/names.h"
#include "doc/base/parallel.h"
#include "doc/base/path.h"
#include "doc/detect/moves.h"
#include "doc/model/slice-mapper.h"
#include "doc/project-io/merge.h"
#include "doc/project-io/open-file.h"
#include "doc/project-io/origin-record.h"
#include "doc/widgets/upkeep.h"

struct NfFollower
{
  NfImageCache *cache;
  char *document;
  GPtrArray *leads;
  GHashTable *by_path;   /* the same */
  GHashTable *adoptions; /* id of a slice → the new one of its name in an origin */
  GPtrArray *joined;
  NfSliceMapper *mapper;
  GPtrArray *states; /* that have been mapped, where slices are to join */
};

static void
free_lead (gpointer data)
{
  NfLead *lead = data;

  g_clear_pointer (&lead->reading, nf_reading_unref);
  nf_origin_unref (lead->origin);
  g_hash_table_unref (lead->spellings);
  g_free (lead);
}

typedef struct
{
  const NfFollower *follower;
  const GPtrArray *slices;
} Batch;

/* An origin's reader will want its images, which can be decoded while it parses. */
static void
load_sheets (const Batch *batch)
{
  const NfImageSource *last = NULL;

  for (guint i = 0; i < batch->slices->len; i++)
    {
      const NfSliceEntry *slice = batch->slices->pdata[i];
      const NfImageSource *sheet = nf_image_source_get_base (slice->source);
      g_autoptr (NfImage) image = NULL;

      if (sheet != last && slice->tie != NULL &&
          g_strcmp0 (sheet->path, slice->tie->origin->path) != 0)
        image = nf_image_cache_load (batch->follower->cache, sheet, NULL);
      last = image != NULL ? sheet : last;
    }
}

static gboolean
read_lead (guint index, gpointer data, GError **error)
{
  const Batch *batch = data;
  const GPtrArray *leads = batch->follower->leads;
  NfLead *lead = index < leads->len ? leads->pdata[index] : NULL;

  if (lead == NULL)
    load_sheets (batch);
  else if (lead->reading == NULL)
    lead->reading = nf_reading_new (lead->origin->path, batch->follower->cache);
  return TRUE;
}

static gboolean
is_loose (const NfSliceEntry *slice, const NfLead *lead)
{
  return slice->tie == NULL || (g_str_equal (slice->tie->origin->path, lead->origin->path) &&
                                !g_hash_table_contains (lead->reading->slices, slice->tie->name));
}

/* A new name that the document already has for the same image is that slice: an export has added it
 * there, or both sides have renamed it. */
static void
greet (NfFollower *self,
       const NfLead *lead,
       const NfSliceEntry *there,
       const NfSliceEntry *namesake)
{
  const NfWritten *written = g_hash_table_lookup (lead->reading->record, there->name);
  const gboolean is_ours =
    nf_written_find_new (written, self->document, 0) != 0 && written->is_added;

  if (namesake != NULL && is_loose (namesake, lead) &&
      (is_ours || nf_image_source_equal (nf_image_source_get_base (namesake->source),
                                         nf_image_source_get_base (there->source))))
    g_hash_table_insert (self->adoptions, GUINT_TO_POINTER (namesake->id), (gpointer) there);
  else if (!is_ours && !nf_tie_is_to_canvas (there->tie, there))
    g_ptr_array_add (self->joined, nf_slice_entry_copy (there));
}

static gboolean
has_same_names (const NfOrigin *a, const NfOrigin *b)
{
  for (guint i = 0; a->names->len == b->names->len && i < a->names->len; i++)
    if (!g_str_equal (a->names->pdata[i], b->names->pdata[i]))
      return FALSE;
  return a->names->len == b->names->len;
}

/* The document's slices by name, and the set of "path\nname" that they are tied to. */
typedef struct
{
  GHashTable *slices;
  GHashTable *ties;
} Index;

static char *
describe_tie (const NfTie *tie)
{
  return g_strconcat (tie->origin->path, "\n", tie->name, NULL);
}

static void
fill_index (const Index *index, const GPtrArray *slices)
{
  for (guint i = g_hash_table_size (index->slices); i < slices->len; i++)
    {
      NfSliceEntry *slice = slices->pdata[i];

      g_hash_table_insert (index->slices, slice->name, slice);
      if (slice->tie != NULL)
        g_hash_table_add (index->ties, describe_tie (slice->tie));
    }
}

static void
find_new_names (NfFollower *self, NfLead *lead, const GPtrArray *slices, const Index *index)
{
  const GPtrArray *theirs = lead->reading->project->state->slices;
  const NfOrigin *now = nf_slices_at (theirs, 0)->tie->origin;
  g_autoptr (NfOrigin) old = NULL;
  g_autoptr (GHashTable) known = NULL;

  if (has_same_names (lead->origin, now))
    return;
  old = lead->origin;
  lead->origin = nf_origin_ref (now);
  known = nf_origin_index_names (old);
  fill_index (index, slices);
  for (guint i = 0; i < theirs->len; i++)
    {
      const NfSliceEntry *there = theirs->pdata[i];
      g_autofree char *tie = describe_tie (there->tie);

      if (!g_hash_table_contains (known, there->name) && !g_hash_table_contains (index->ties, tie))
        greet (self, lead, there, g_hash_table_lookup (index->slices, there->name));
    }
}

static void
detect_joined (NfFollower *self)
{
  g_autoptr (GPtrArray) borderless = g_ptr_array_new ();

  for (guint i = 0; i < self->joined->len; i++)
    {
      NfSliceEntry *slice = self->joined->pdata[i];
      const NfReading *reading =
        ((const NfLead *) g_hash_table_lookup (self->by_path, slice->tie->origin->path))->reading;

      if (g_hash_table_contains (reading->borderless,
                                 g_hash_table_lookup (reading->slices, slice->name)))
        g_ptr_array_add (borderless, slice);
    }
  nf_detect_tied (borderless, self->cache, NULL, NULL);
}

static NfSliceEntry *
follow_slice (const NfSliceEntry *slice, gpointer data)
{
  const NfFollower *self = data;
  const NfSliceEntry *adopted = g_hash_table_lookup (self->adoptions, GUINT_TO_POINTER (slice->id));
  const NfTie *tie = (adopted != NULL ? adopted : slice)->tie;
  const NfLead *lead = tie != NULL ? g_hash_table_lookup (self->by_path, tie->origin->path) : NULL;

  if (lead == NULL)
    return NULL;
  return adopted != NULL ? nf_lead_adopt (lead, slice, adopted) : nf_lead_follow (lead, slice);
}

static void
add_lead (NfFollower *self, const NfOrigin *origin, GHashTable *readings)
{
  const NfReading *reading = readings != NULL ? g_hash_table_lookup (readings, origin->path) : NULL;
  NfLead *lead = g_new (NfLead, 1);

  *lead = (NfLead){ reading != NULL ? nf_reading_ref (reading) : NULL, nf_origin_ref (origin),
                    nf_image_source_table_new (g_free), self->document, self->cache };
  g_ptr_array_add (self->leads, lead);
}

NfFollower *
nf_follower_new (const NfProject *project, GHashTable *readings)
{
  const GPtrArray *slices = project->state->slices;
  g_autoptr (GPtrArray) origins = nf_slices_origins (slices);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) ties = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  NfFollower *self = g_new (NfFollower, 1);

  *self = (NfFollower){
    .cache = nf_image_cache_ref (project->cache),
    .document = nf_project_find_real_path (project),
    .leads = g_ptr_array_new_with_free_func (free_lead),
    .by_path = g_hash_table_new (g_str_hash, g_str_equal),
    .adoptions = g_hash_table_new (NULL, NULL),
    .joined = nf_slices_new (),
    .mapper = nf_slice_mapper_new (follow_slice, self),
    .states = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_state_unref),
  };
  for (guint i = 0; i < origins->len; i++)
    add_lead (self, origins->pdata[i], readings);
  nf_parallel_for (self->leads->len + 1, read_lead, &(Batch){ self, slices }, NULL);
  for (guint i = 0; i < self->leads->len; i++)
    {
      NfLead *lead = self->leads->pdata[i];

      g_hash_table_insert (self->by_path, lead->reading->path, lead);
      if (readings != NULL)
        g_hash_table_replace (readings, lead->reading->path, nf_reading_ref (lead->reading));
      if (lead->reading->project != NULL)
        find_new_names (self, lead, slices, &(Index){ names, ties });
    }
  detect_joined (self);
  return self;
}

void
nf_follower_free (NfFollower *self)
{
  nf_image_cache_unref (self->cache);
  g_free (self->document);
  g_hash_table_unref (self->by_path);
  g_hash_table_unref (self->adoptions);
  g_ptr_array_unref (self->leads);
  g_ptr_array_unref (self->joined);
  nf_slice_mapper_free (self->mapper);
  g_ptr_array_unref (self->states);
  g_free (self);
}

NfState *
nf_follower_map (const NfState *state, gpointer data)
{
  NfFollower *self = data;

  if (self->joined->len > 0)
    g_ptr_array_add (self->states, nf_state_ref (state));
  return nf_slice_mapper_map (state, self->mapper);
}

GPtrArray *
nf_follower_list_joined (NfFollower *self, guint count)
{
  g_autoptr (NfNames) names = nf_names_new ();
  GPtrArray *joined = nf_slices_new ();

  for (guint i = 0; i < self->states->len; i++)
    {
      const GPtrArray *slices = ((const NfState *) self->states->pdata[i])->slices;

      for (guint j = 0; j < slices->len; j++)
        nf_names_reserve (names, nf_slices_at (slices, j)->name);
    }
  for (guint i = 0; i < self->joined->len; i++)
    {
      const NfSliceEntry *there = self->joined->pdata[i];
      NfLead *lead = g_hash_table_lookup (self->by_path, there->tie->origin->path);

      if (count + i < NF_MAX_SLICES)
        g_ptr_array_add (joined, nf_slice_entry_clone (there, nf_names_claim (names, there->name)));
      else
        lead->n_left_out++;
    }
  return joined;
}

void
nf_follower_list_notes (const NfFollower *self, GPtrArray *notes)
{
  for (guint i = 0; i < self->leads->len; i++)
    {
      const NfLead *lead = self->leads->pdata[i];
      g_autofree char *file = nf_path_display (lead->reading->path);

      if (lead->reading->project == NULL && lead->reading->error == NULL)
        g_ptr_array_add (
          notes, g_strdup_printf (
                   _ ("%s is gone, so its slices keep the numbers that they last had"), file));
      if (lead->n_left_out > 0)
        g_ptr_array_add (
          notes,
          g_strdup_printf (_ ("%s has new slices that were left out, since a document may have %d"),
                           file, NF_MAX_SLICES));
    }
}

void
nf_follow (NfProject *project)
{
  g_autoptr (NfFollower) follower = nf_follower_new (project, NULL);
  g_autoptr (NfState) state = nf_follower_map (project->state, follower);
  GPtrArray *slices = nf_scan_sheets (state->slices, project->cache, NF_SCAN_LOOK);
  g_autoptr (GPtrArray) joined = nf_follower_list_joined (follower, slices->len);
  g_autoptr (GPtrArray) widgets = NULL;

  g_ptr_array_extend_and_steal (slices, nf_slices_copy (joined));
  nf_project_set_slices (project, slices);
  widgets = nf_state_group_joined (project->state, joined, project->cache);
  nf_state_replace (&project->state, nf_state_take_in (project->state, widgets));
  nf_state_load_and_realign (&project->state, project->cache);
  nf_follower_list_notes (follower, project->notes);
}
