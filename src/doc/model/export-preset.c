#include "doc/model/export-preset.h"

#include "doc/base/path.h"

NfPlan *
nf_plan_new (const char *target, const char *folder)
{
  NfPlan *self = g_atomic_rc_box_new0 (NfPlan);

  self->target = g_ascii_strdown (target, -1);
  self->folder = nf_path_absolute (folder);
  self->packing = NF_PACK_DEFAULTS;
  return self;
}

NfPlan *
nf_plan_copy (const NfPlan *self)
{
  NfPlan *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->target = g_strdup (self->target);
  copy->folder = g_strdup (self->folder);
  if (copy->unknown != NULL)
    g_ref_string_acquire (copy->unknown);
  return copy;
}

NfPlan *
nf_plan_ref (const NfPlan *self)
{
  return g_atomic_rc_box_acquire ((NfPlan *) self);
}

static void
clear_plan (gpointer data)
{
  NfPlan *self = data;

  g_free (self->target);
  g_free (self->folder);
  g_clear_pointer (&self->unknown, g_ref_string_release);
}

void
nf_plan_unref (NfPlan *self)
{
  g_atomic_rc_box_release_full (self, clear_plan);
}

gboolean
nf_plan_same_place (const NfPlan *a, const NfPlan *b)
{
  return g_str_equal (a->target, b->target) && g_str_equal (a->folder, b->folder);
}

static gboolean
plan_equal (const NfPlan *a, const NfPlan *b)
{
  return nf_plan_same_place (a, b) && a->scale == b->scale && a->strict == b->strict &&
         a->embed == b->embed && a->pack == b->pack &&
         memcmp (&a->packing, &b->packing, sizeof a->packing) == 0;
}

GPtrArray *
nf_plans_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nf_plan_unref);
}

gboolean
nf_plans_equal (const GPtrArray *a, const GPtrArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (!plan_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return TRUE;
}
