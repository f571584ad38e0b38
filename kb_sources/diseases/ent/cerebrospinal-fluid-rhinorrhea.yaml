# yaml-language-server: $schema=../../schema/disease.json
name: Cerebrospinal fluid rhinorrhea
synonyms: [CSF rhinorrhea, spontaneous cerebrospinal fluid rhinorrhea, cranial cerebrospinal fluid leak, CSF rhinorrhoea]
mondo: MONDO:0020773
icd10cm: [G96.01, G96.08]
expected: 0.000002
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.7, 65+: 0.8}
usual_ages: {from: 16, to: 74}
sexes: {male: 1, female: 2}
urgency: urgent
course: chronic
causes:
  bacterial-meningitis: 0.17
risks:
  head-trauma: 5
  prior-neurosurgery: 10
findings:
  altered-taste: 0.17
  anosmia: 0.1
  beta-2-transferrin: 0.58
  clear-rhinorrhea: 0.95
  cough: 0.09
  course-days: 0.16
  course-hours: 0.04
  course-months: 0.52
  course-weeks: 0.28
  csf-high-pressure: 0.17
  csf-leak: 0.9
  episodic-course: 0.35
  fever: 0.14
  headache: 0.52
  intracranial-air: 0.15
  nasal-congestion: 0.15
  nasal-mass: 0.12
  neck-stiffness: 0.11
  obesity: 0.45
  orthostatic-headache: 0.17
  postnasal-drip: 0.22
  prior-meningeal-insult: 0.13
  pulsatile-tinnitus: 0.06
  sinus-opacification: 0.4
  skull-base-defect: 0.85
  skull-defect-with-sac: 0.32
  small-pituitary: 0.25
