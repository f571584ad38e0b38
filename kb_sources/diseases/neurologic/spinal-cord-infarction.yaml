# yaml-language-server: $schema=../../schema/disease.json
name: Spinal cord infarction
synonyms:
  - anterior spinal artery syndrome
  - spinal stroke
  - spinal cord ischemia
  - anterior cord infarct
  - ischemic myelopathy
icd10cm: [G95.11]
expected: 0.000008
ages: {"<15": 0.15, 15-44: 0.5, 45-64: 1.5, 65+: 2.3}
usual_ages: {from: 26, to: 83}
urgency: emergency
course: acute
risks:
  known-aortic-aneurysm: 20
  known-diabetes: 1.5
  known-hypertension: 1.7
  known-peripheral-arterial-disease: 3
  prior-aortic-graft: 80
  recent-arterial-procedure: 20
  recent-hypotension: 10
  recent-surgery: 4
  smoking: 1.6
findings:
  anterior-cord-lesion: 0.72
  aortic-intimal-flap: 0.08
  areflexia: 0.45
  arm-weakness: 0.3
  asymmetric-weakness: 0.22
  autonomic-instability: 0.14
  babinski-sign: 0.28
  back-pain: 0.58
  band-like-trunk-sensation: 0.18
  burning-pain: 0.2
  chest-pain: 0.1
  constipation: 0.28
  course-days: 0.14
  course-hours: 0.85
  course-weeks: 0.01
  csf-high-protein: 0.4
  disc-degeneration: 0.35
  dissociated-sensory-loss: 0.68
  distended-bladder: 0.35
  elevated-blood-pressure: 0.4
  fecal-incontinence: 0.2
  gait-disturbance: 0.6
  hand-clumsiness: 0.14
  hyperreflexia: 0.2
  hyporeflexia: 0.62
  hypotension: 0.12
  hypotonia: 0.45
  leg-numbness: 0.42
  leg-pain: 0.17
  leg-weakness: 0.9
  long-cord-lesion: 0.35
  low-back-pain: 0.25
  neck-pain: 0.18
  paresthesia: 0.52
  radicular-pain: 0.22
  rapid-progression: 0.5
  reduced-anal-tone: 0.3
  respiratory-muscle-weakness: 0.08
  restricted-diffusion: 0.5
  saddle-numbness: 0.2
  sensory-level: 0.72
  severe-pain: 0.28
  shoulder-pain: 0.1
  sphincter-dysfunction: 0.48
  spinal-cord-lesion: 0.85
  spinal-shock: 0.35
  sudden-onset: 0.85
  symmetric-limb-weakness: 0.72
  thoracic-aortic-dilation: 0.08
  unable-to-walk: 0.58
  upper-back-pain: 0.25
  urinary-incontinence: 0.22
  urinary-retention: 0.68
  vibration-position-loss: 0.17
