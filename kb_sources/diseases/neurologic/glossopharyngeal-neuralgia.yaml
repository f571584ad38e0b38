# yaml-language-server: $schema=../../schema/disease.json
name: Glossopharyngeal neuralgia
synonyms: [ninth nerve neuralgia, vagoglossopharyngeal neuralgia]
mondo: MONDO:0016372
icd10cm: [G52.1]
expected: 0.0000015
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 1.6, 65+: 2}
usual_ages: {from: 34, to: 82}
urgency: routine
course: relapsing
findings:
  cough: 0.1
  course-months: 0.7
  course-weeks: 0.25
  ear-pain: 0.6
  episodic-course: 0.85
  fear-of-eating: 0.25
  jaw-pain: 0.35
  lancinating-facial-pain: 0.45
  odynophagia: 0.75
  painful-chewing: 0.35
  seconds-long-pain: 0.8
  severe-pain: 0.7
  syncope: 0.06
  triggered-facial-pain: 0.45
  unilateral-throat-pain: 0.9
  weight-loss: 0.18
