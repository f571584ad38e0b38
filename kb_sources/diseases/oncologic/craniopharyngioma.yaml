# yaml-language-server: $schema=../../schema/disease.json
name: Craniopharyngioma
synonyms: [adamantinomatous craniopharyngioma, papillary craniopharyngioma, Rathke pouch tumor]
mondo: MONDO:0018907
icd10cm: [D44.4]
expected: 0.000007
ages: {"<15": 1.8, 15-44: 0.7, 45-64: 1.1, 65+: 0.8}
usual_ages: {from: 4, to: 69}
urgency: urgent
course: chronic
causes:
  hypopituitarism: 0.5
  growth-hormone-deficiency: 0.35
  diabetes-insipidus: 0.18
  obstructive-hydrocephalus: 0.25
findings:
  absent-puberty: 0.14
  amenorrhea: 0.3
  basaloid-palisading: 0.5
  bitemporal-hemianopia: 0.45
  blurred-vision: 0.38
  braf-mutation: 0.17
  calcified-mass: 0.62
  cold-intolerance: 0.12
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.8
  course-weeks: 0.15
  cystic-mass: 0.6
  daytime-sleepiness: 0.14
  delayed-bone-age: 0.2
  dilute-urine: 0.17
  diplopia: 0.08
  erectile-dysfunction: 0.2
  fatigue: 0.38
  galactorrhea: 0.04
  ghost-cells: 0.35
  gradual-vision-loss: 0.45
  growth-delay: 0.3
  headache: 0.68
  high-prolactin: 0.25
  hypernatremia: 0.07
  intracranial-calcifications: 0.62
  lethargy: 0.16
  low-cortisol: 0.25
  low-gonadotropins: 0.42
  low-igf-1: 0.48
  low-libido: 0.18
  low-testosterone: 0.3
  low-thyroid-hormone: 0.28
  memory-loss: 0.12
  morning-headache: 0.2
  nausea: 0.27
  nocturia: 0.14
  nuclear-beta-catenin: 0.62
  optic-disc-pallor: 0.25
  papillary-architecture: 0.1
  papilledema: 0.22
  peripheral-vision-loss: 0.3
  personality-change: 0.1
  pituitary-mass: 0.45
  polydipsia: 0.22
  polyuria: 0.22
  progressive-headache: 0.35
  reduced-visual-acuity: 0.5
  seizure: 0.05
  sellar-cyst: 0.35
  short-stature: 0.28
  solid-cystic-mass: 0.78
  suprasellar-mass: 0.94
  ventriculomegaly: 0.28
  vision-loss: 0.55
  visual-field-defect: 0.6
  vomiting: 0.3
  weight-gain: 0.22
  wet-keratin: 0.78
  obesity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  increased-appetite: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
