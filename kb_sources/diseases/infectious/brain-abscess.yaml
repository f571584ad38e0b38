# yaml-language-server: $schema=../../schema/disease.json
name: Brain abscess
synonyms:
  - cerebral abscess
  - intracranial abscess
  - cerebellar abscess
  - intracerebral abscess
icd10cm: [G06.0]
expected: 0.000035
ages: {"<15": 0.6, 15-44: 1, 45-64: 1.3, 65+: 1}
usual_ages: {from: 8, to: 76}
sexes: {male: 2.2, female: 1}
urgency: emergency
course: acute
risks:
  chronic-sinusitis: 4
  head-trauma: 2
  injection-drug-use: 4
  known-congenital-heart-disease: 12
  known-diabetes: 1.6
  known-immunocompromise: 4
  poor-dentition: 4
  prior-neurosurgery: 12
  recent-dental-procedure: 5
  recurrent-ear-infections: 5
findings:
  abscess-on-imaging: 0.8
  altered-mental-status: 0.45
  anaerobes: 0.22
  anorexia: 0.21
  aphasia: 0.15
  ataxia: 0.12
  bacteria-isolated: 0.55
  blurred-vision: 0.12
  brain-mass: 0.6
  cerebral-edema: 0.75
  chills: 0.15
  coma: 0.07
  confusion: 0.32
  course-days: 0.55
  course-hours: 0.08
  course-months: 0.05
  course-weeks: 0.32
  cranial-nerve-palsy: 0.12
  csf-pleocytosis: 0.15
  dizziness: 0.12
  dysarthria: 0.12
  ear-discharge: 0.08
  facial-weakness: 0.14
  fatigue: 0.24
  fever: 0.53
  focal-deficit: 0.52
  focal-seizure: 0.12
  gait-disturbance: 0.18
  gram-negative-rods: 0.15
  gram-positive-cocci: 0.45
  gram-positive-rods: 0.02
  headache: 0.72
  hemiparesis: 0.33
  high-crp: 0.62
  high-esr: 0.6
  hyponatremia: 0.15
  lethargy: 0.3
  leukocytosis: 0.58
  malaise: 0.3
  mastoid-opacification: 0.12
  meningeal-enhancement: 0.15
  midline-shift: 0.35
  multiple-brain-lesions: 0.18
  nausea: 0.42
  neck-stiffness: 0.22
  neutrophilia: 0.5
  papilledema: 0.2
  personality-change: 0.1
  positive-blood-culture: 0.22
  progressive-headache: 0.42
  restricted-diffusion-cavity: 0.8
  ring-enhancing-lesion: 0.9
  seizure: 0.26
  severe-headache: 0.35
  sinus-opacification: 0.15
  staphylococcus-aureus: 0.14
  streptococcus-anginosus: 0.35
  ventriculomegaly: 0.1
  visual-field-defect: 0.12
  vomiting: 0.38
