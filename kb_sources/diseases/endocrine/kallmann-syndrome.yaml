# yaml-language-server: $schema=../../schema/disease.json
name: Kallmann syndrome
synonyms: [hypogonadotropic hypogonadism with anosmia, olfactogenital dysplasia, congenital hypogonadotropic hypogonadism]
mondo: MONDO:0018800
icd10cm: [E23.0]
expected: 0.000002
ages: {"<15": 0.7, 15-44: 2, 45-64: 0.1, 65+: 0.02}
usual_ages: {from: 13, to: 32}
sexes: {male: 4, female: 1}
urgency: routine
course: chronic
risks:
  family-similar-illness: 6
  consanguinity: 3
findings:
  abnormal-semen-analysis: 0.55
  absent-olfactory-bulbs: 0.75
  absent-puberty: 0.88
  amenorrhea: 0.88
  anosmia: 0.85
  central-obesity: 0.2
  cleft-palate: 0.07
  course-months: 0.95
  delayed-bone-age: 0.55
  depressed-mood: 0.12
  erectile-dysfunction: 0.25
  fatigue: 0.2
  gynecomastia: 0.18
  hearing-loss: 0.08
  high-arched-palate: 0.12
  infertility: 0.35
  kallmann-mutation: 0.38
  low-amh: 0.25
  low-bone-density: 0.45
  low-estradiol: 0.88
  low-gonadotropins: 0.93
  low-libido: 0.35
  low-testosterone: 0.92
  micropenis: 0.4
  primary-amenorrhea: 0.85
  renal-malformation: 0.12
  small-ovaries: 0.6
  sparse-body-hair: 0.65
  symptoms-since-childhood: 0.5
  tall-stature: 0.25
  tall-thin-habitus: 0.15
  testicular-atrophy: 0.7
  undescended-testis: 0.3
  unerupted-tooth: 0.08
  ataxia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysarthria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dyspareunia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  flat-feet: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gait-disturbance: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ichthyosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nystagmus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  obesity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pes-cavus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ptosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sensorineural-hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tremor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  visual-disturbance: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
