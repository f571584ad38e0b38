# yaml-language-server: $schema=../../schema/disease.json
name: Pes anserine bursitis
synonyms: [anserine bursitis, pes anserine tendinopathy, pes anserinus syndrome]
icd10cm: [M70.5]
expected: 0.00003
ages: {"<15": 0.05, 15-44: 0.6, 45-64: 1.7, 65+: 1.5}
usual_ages: {from: 28, to: 78}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
broader: bursitis
risks:
  known-diabetes: 1.8
  known-osteoarthritis: 4
  obesity: 2
  running-sport: 2
findings:
  burning-pain: 0.1
  course-days: 0.15
  course-months: 0.36
  course-weeks: 0.48
  gait-disturbance: 0.2
  gradual-onset: 0.62
  inner-knee-pain: 0.88
  joint-line-pain: 0.2
  joint-space-narrowing: 0.38
  joint-stiffness: 0.2
  knee-pain: 0.95
  knee-pain-with-squatting: 0.58
  knee-swelling: 0.18
  knock-knees: 0.15
  limb-swelling: 0.25
  local-tenderness: 0.88
  mechanical-joint-pain: 0.55
  morning-stiffness: 0.15
  night-pain: 0.3
  nsaid-response: 0.28
  osteophytes: 0.35
  pain-on-changing-position: 0.35
  relief-with-rest: 0.42
  shin-pain: 0.12
  skin-warmth: 0.06
  tight-hamstrings: 0.3
  unable-to-bear-weight: 0.22
  worse-with-use: 0.7
