# yaml-language-server: $schema=../../schema/disease.json
name: Prader-Willi syndrome
synonyms: [Prader-Labhart-Willi syndrome, PWS, Prader-Willi]
mondo: MONDO:0008300
icd10cm: [Q87.11]
prior: 0.000004
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.06, 65+: 0.01}
urgency: routine
course: chronic
causes:
  obstructive-sleep-apnea: 0.4
risks:
  reduced-fetal-movement: 30
findings:
  abnormal-15q11: 0.95
  hypotonia: 0.88
  course-months: 0.85
  developmental-delay: 0.85
  motor-delay: 0.75
  poor-feeding: 0.72
  floppy-infant: 0.68
  dysmorphic-features: 0.68
  hyperphagia: 0.62
  speech-delay: 0.62
  intellectual-disability: 0.62
  small-hands-feet: 0.62
  obesity: 0.6
  short-stature: 0.55
  weak-cry: 0.52
  low-igf-1: 0.52
  weight-gain: 0.48
  defiance: 0.48
  undescended-testis: 0.42
  failure-to-thrive: 0.38
  daytime-sleepiness: 0.38
  low-gonadotropins: 0.35
  excoriations: 0.35
  snoring: 0.35
  eye-misalignment: 0.35
  compulsions: 0.32
  scoliosis: 0.32
  fair-skin: 0.32
  absent-puberty: 0.3
  micropenis: 0.25
  hyperglycemia: 0.12
  course-weeks: 0.05
  course-days: 0.03
