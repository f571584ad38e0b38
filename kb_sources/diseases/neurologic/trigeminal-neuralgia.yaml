# yaml-language-server: $schema=../../schema/disease.json
name: Trigeminal neuralgia
synonyms: [tic douloureux, trifacial neuralgia, trigeminal nerve neuralgia]
mondo: MONDO:0008599
icd10cm: [G50.0]
icd9cm: ["350.1"]
expected: 0.00008
ages: {"<15": 0.01, 15-44: 0.35, 45-64: 1.4, 65+: 2.5}
usual_ages: {from: 35, to: 83}
sexes: {male: 1, female: 1.7}
urgency: routine
course: relapsing
risks:
  gabapentinoid-use: 3
  known-hypertension: 1.2
  known-multiple-sclerosis: 18
findings:
  abrupt-offset: 0.17
  allodynia: 0.17
  anticipatory-anxiety: 0.2
  anxiety: 0.28
  carbamazepine-use: 0.15
  cerebellopontine-mass: 0.03
  course-days: 0.15
  course-hours: 0.05
  course-months: 0.55
  course-weeks: 0.25
  demyelinating-plaques: 0.03
  dental-pain: 0.25
  depressed-mood: 0.17
  ear-pain: 0.07
  episodic-course: 0.66
  eye-pain: 0.03
  facial-numbness: 0.05
  facial-pain: 0.95
  facial-spasm: 0.17
  fear-of-eating: 0.2
  functional-impairment: 0.18
  insomnia: 0.03
  jaw-pain: 0.42
  lacrimation: 0.03
  lancinating-facial-pain: 0.88
  lasting-minutes: 0.17
  maxillary-toothache: 0.17
  nsaid-use: 0.17
  painful-chewing: 0.45
  paresthesia: 0.05
  periorbital-headache: 0.03
  recent-dental-procedure: 0.14
  recurrent-headache: 0.03
  seconds-long-pain: 0.8
  sensory-loss: 0.03
  severe-pain: 0.65
  sinus-pain: 0.08
  sudden-onset: 0.42
  symptoms-resolved: 0.17
  trigeminal-compression: 0.42
  triggered-facial-pain: 0.85
  unilateral-headache: 0.03
  weight-loss: 0.1
