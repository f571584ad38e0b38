# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Peripheral neuropathy
synonyms: [polyneuropathy, peripheral polyneuropathy, sensory neuropathy, neuropathy]
mondo: MONDO:0005244
icd10cm: [G62.9]
expected: 0.00008
ages: {"<15": 0.1, 15-44: 0.47, 45-64: 1.6, 65+: 2.3}
usual_ages: {from: 34, to: 85}
urgency: routine
course: chronic
risks:
  chemotherapy: 6
  known-kidney-disease: 2
  obesity: 1.4
findings:
  allodynia: 0.18
  areflexia: 0.41
  arm-weakness: 0.07
  ataxia: 0.15
  axonal-neuropathy: 0.72
  burning-pain: 0.45
  callus: 0.09
  course-days: 0.03
  course-months: 0.84
  course-weeks: 0.12
  csf-high-protein: 0.08
  demyelinating-nerve-conduction: 0.12
  dissociated-sensory-loss: 0.08
  distal-paresthesia: 0.85
  distal-weakness: 0.26
  emg-denervation: 0.16
  erectile-dysfunction: 0.15
  fatigue: 0.25
  foot-drop: 0.08
  foot-pain: 0.41
  gabapentinoid-use: 0.18
  gait-disturbance: 0.38
  gradual-onset: 0.62
  hammer-toes: 0.08
  hand-numbness: 0.15
  hyporeflexia: 0.68
  insomnia: 0.16
  leg-numbness: 0.27
  leg-pain: 0.46
  leg-weakness: 0.16
  muscle-atrophy: 0.18
  muscle-cramps: 0.23
  pain-waking-at-night: 0.16
  peripheral-neuropathy: 0.8
  progressive-course: 0.43
  recurrent-falls: 0.14
  reduced-sweating: 0.09
  restless-legs: 0.09
  romberg-sign: 0.23
  seconds-long-pain: 0.14
  symmetric-limb-weakness: 0.12
  symptoms-worse-at-night: 0.33
  vibration-position-loss: 0.63
  wide-based-gait: 0.09
