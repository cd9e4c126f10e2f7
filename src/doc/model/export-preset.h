/* One export as a document remembers it. A plan never changes once it is shared. */

#pragma once

#include <glib.h>

typedef struct
{
  gboolean shrink;
  gboolean power_of_two;
  int extrude;
  int max_size;
  int mips;
} NfPackOptions;

#define NF_PACK_DEFAULTS ((NfPackOptions){ .extrude = 1, .max_size = 4096 })
#define NF_MAX_EXTRUDE 64
#define NF_MAX_MIPS 14

typedef struct
{
  char *target;
  char *folder; /* absolute */
  int scale;    /* 0 leaves each slice its own */
  gboolean strict;
  gboolean embed;
  gboolean pack;
  NfPackOptions packing;
  GRefString *unknown; /* JSON of the keys that this version does not know, or NULL */
} NfPlan;

NfPlan *nf_plan_new (const char *target, const char *folder);
NfPlan *nf_plan_copy (const NfPlan *self);
NfPlan *nf_plan_ref (const NfPlan *self);
void nf_plan_unref (NfPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfPlan, nf_plan_unref)

/* Whether both write the same target into the same folder. */
gboolean nf_plan_same_place (const NfPlan *a, const NfPlan *b);

/* Arrays that own their plans. */
GPtrArray *nf_plans_new (void);
gboolean nf_plans_equal (const GPtrArray *a, const GPtrArray *b);
