# yaml-language-server: $schema=../../schema/disease.json
name: Temporomandibular joint dislocation
synonyms: [TMJ dislocation, jaw dislocation, dislocated jaw, mandibular dislocation]
icd10cm: [S03.0]
expected: 0.00002
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 0.8, 65+: 1.3}
usual_ages: {from: 17, to: 86}
urgency: urgent
course: acute
risks:
  facial-trauma: 5
  known-connective-tissue-disorder: 8
  recent-dental-procedure: 5
  yawning: 30
findings:
  anxiety: 0.22
  course-hours: 0.94
  drooling: 0.55
  dysarthria: 0.5
  dysphagia: 0.22
  ear-pain: 0.18
  facial-pain: 0.3
  jaw-clicking: 0.25
  jaw-joint-tenderness: 0.6
  jaw-pain: 0.88
  jaw-stuck-open: 0.94
  malocclusion: 0.7
  painful-chewing: 0.35
  severe-pain: 0.25
  sudden-onset: 0.88
