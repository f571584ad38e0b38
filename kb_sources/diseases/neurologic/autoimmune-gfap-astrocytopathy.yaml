# yaml-language-server: $schema=../../schema/disease.json
name: Autoimmune GFAP astrocytopathy
synonyms: [GFAP astrocytopathy, GFAP meningoencephalomyelitis, anti-GFAP encephalitis]
icd10cm: [G04.81]
expected: 0.0000008
ages: {"<15": 0.4, 15-44: 1.1, 45-64: 1.6, 65+: 0.9}
usual_ages: {from: 17, to: 73}
urgency: urgent
course: acute
broader: autoimmune-encephalitis
findings:
  anorexia: 0.21
  antibiotic-failure: 0.35
  ataxia: 0.35
  blurred-vision: 0.25
  chills: 0.18
  confusion: 0.6
  course-days: 0.38
  course-hours: 0.02
  course-months: 0.18
  course-weeks: 0.42
  csf-high-protein: 0.88
  csf-low-glucose: 0.25
  csf-lymphocytic: 0.88
  csf-pleocytosis: 0.88
  fatigue: 0.27
  fever: 0.6
  gfap-antibody: 0.95
  headache: 0.6
  hyperreflexia: 0.35
  hyponatremia: 0.45
  leg-weakness: 0.35
  long-cord-lesion: 0.35
  malaise: 0.3
  meningeal-enhancement: 0.45
  myalgia: 0.1
  myoclonus: 0.25
  nausea: 0.25
  neck-stiffness: 0.35
  oligoclonal-bands: 0.35
  papilledema: 0.25
  radial-enhancement: 0.45
  seizure: 0.15
  steroid-responsive: 0.75
  sweating: 0.11
  tremor: 0.45
  urinary-retention: 0.45
  vomiting: 0.25
