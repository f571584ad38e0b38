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
  acute-distress: 0.2
  anxiety: 0.22
  course-days: 0.05
  course-hours: 0.94
  drooling: 0.55
  dysarthria: 0.5
  dysphagia: 0.22
  ear-pain: 0.18
  episodic-course: 0.25
  facial-pain: 0.3
  facial-swelling: 0.06
  jaw-clicking: 0.25
  jaw-joint-tenderness: 0.6
  jaw-pain: 0.88
  jaw-stuck-open: 0.94
  jaw-swelling: 0.12
  joint-dislocation-seen: 0.45
  joint-hypermobility: 0.12
  malocclusion: 0.7
  muffled-voice: 0.15
  muscle-cramps: 0.18
  painful-chewing: 0.35
  pop-at-injury: 0.35
  reduced-joint-motion: 0.4
  severe-pain: 0.25
  sudden-onset: 0.88
  trismus: 0.15
