# yaml-language-server: $schema=../../schema/disease.json
name: Stiff person syndrome
synonyms:
  - stiff-man syndrome
  - Moersch-Woltman syndrome
  - stiff limb syndrome
  - progressive encephalomyelitis with rigidity and myoclonus
mondo: MONDO:0008491
icd10cm: [G25.82]
expected: 0.0000015
ages: {"<15": 0.05, 15-44: 1.1, 45-64: 2, 65+: 0.7}
usual_ages: {from: 26, to: 68}
sexes: {male: 1, female: 2.3}
urgency: routine
course: chronic
risks:
  known-autoimmune-disease: 6
  known-breast-cancer: 3
  known-hashimoto: 8
  known-type-1-diabetes: 35
findings:
  agoraphobia: 0.25
  anxiety: 0.45
  ataxia: 0.1
  autonomic-instability: 0.12
  axial-rigidity: 0.85
  back-stiffness: 0.6
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.8
  course-weeks: 0.15
  depressed-mood: 0.25
  diplopia: 0.07
  dysarthria: 0.08
  dysphagia: 0.1
  dyspnea: 0.12
  emg-continuous-activity: 0.78
  episodic-course: 0.45
  exaggerated-startle: 0.52
  fatigue: 0.28
  gait-disturbance: 0.75
  generalized-rigidity: 0.4
  gradual-onset: 0.55
  high-ck: 0.15
  high-titer-gad: 0.78
  hyperglycemia: 0.25
  hyperlordosis: 0.55
  hyperreflexia: 0.38
  increased-tone: 0.9
  intrinsic-factor-antibody: 0.17
  islet-antibodies: 0.45
  joint-stiffness: 0.45
  leg-pain: 0.35
  lorazepam-response: 0.5
  low-back-pain: 0.55
  muscle-cramps: 0.88
  myalgia: 0.32
  myoclonus: 0.1
  neck-stiffness: 0.22
  oligoclonal-bands: 0.28
  onconeural-antibody: 0.07
  opisthotonus: 0.07
  panic-attacks: 0.17
  paraspinal-tenderness: 0.38
  progressive-course: 0.5
  recurrent-falls: 0.48
  reduced-spinal-mobility: 0.42
  severe-pain: 0.28
  spastic-gait: 0.32
  stimulus-induced-spasms: 0.72
  sweating: 0.14
  tachycardia: 0.17
  thyroid-peroxidase-antibody: 0.25
  unable-to-walk: 0.2
  vitiligo: 0.06
  worse-with-cold: 0.25
  worse-with-stress: 0.42
  constipation: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  emotional-lability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
